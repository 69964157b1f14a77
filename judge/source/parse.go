package source

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/suggest"
)

const defaultName = "robot"

// Parse reads an upload: a source file, pasted text (with any name or none), a zip,
// a tarball, a jar or a static executable. Bad input gives an *Error.
func Parse(filename string, data []byte, langs *images.Set) (*Source, error) {
	return ParseAs("", filename, data, langs)
}

// ParseAs is Parse in the given language, unless that is "".
func ParseAs(language, filename string, data []byte, langs *images.Set) (*Source, error) {
	filename = filename[strings.LastIndexAny(filename, `/\`)+1:]
	if len(data) > MaxUpload {
		return nil, errUploadTooLarge
	}
	if len(filename) > MaxPath {
		return nil, tooLarge("the file's name is longer than %d bytes", MaxPath)
	}
	entries, isArchive, err := unpack(data)
	if err != nil {
		return nil, err
	}
	if !isArchive {
		return parseFile(language, filename, data, langs)
	}
	name, err := packageName(filename, entries, langs)
	if err != nil {
		return nil, err
	}
	if name != "" {
		filename, entries = name, []entry{inMemory(name, data)}
	}
	return assemble(language, robotName(filename), entries, langs)
}

var errUploadTooLarge = tooLarge("the file is larger than %d MB", MaxUpload>>20)

// parseFile gives a lone file its language's extension, and treats it as a project.
func parseFile(language, filename string, data []byte, langs *images.Set) (*Source, error) {
	lang, err := chosen(language, langs)
	if err != nil {
		return nil, err
	}
	if alone := []entry{inMemory(filename, data)}; compiledIn(alone, langs) != nil {
		return assemble(language, robotName(filename), alone, langs)
	}
	if named := byExtension(extensionOf(filename), langs.All()); named != nil && slices.Contains(named.Packages, extensionOf(filename)) {
		return nil, refuse("%s is damaged: it is not an archive", filename)
	}
	if err := refuseForeign(data); err != nil {
		return nil, err
	}
	if isELF(data) {
		return assemble(language, robotName(filename), []entry{inMemory(defaultName, data)}, langs)
	}
	text := plainSpaces(Decode(data))
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, refuse("the source is empty")
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, refuse("the file is binary; send source code, a zip, a tar.gz, a jar or a static Linux executable")
	}
	name, extension := robotName(filename), extensionOf(filename)
	if lang == nil {
		if lang, err = languageOfFile(extension, text, langs); err != nil {
			return nil, err
		}
	}
	if lang.Executable {
		return nil, refuse("the file is text, not a Linux executable")
	}
	if !slices.Contains(lang.Extensions, extension) {
		extension = lang.Extensions[0]
	}
	name = cmp.Or(declaredName(lang, text), name)
	return assemble(lang.Name, name, []entry{inMemory(name+extension, data)}, langs)
}

// chosen is the language that the user named, or nil.
func chosen(language string, langs *images.Set) (*images.Language, error) {
	if language = strings.TrimSpace(language); language == "" {
		return nil, nil
	}
	if lang, ok := langs.Get(strings.ToLower(language)); ok {
		return lang, nil
	}
	for _, lang := range langs.All() {
		if strings.EqualFold(language, lang.Title) {
			return lang, nil
		}
	}
	return nil, refuse("%v", suggest.Unknown("language", language, langs.Names()))
}

// assemble makes a source of a project's files.
func assemble(language, name string, entries []entry, langs *images.Set) (*Source, error) {
	entries, err := packCompiled(name, entries, langs)
	if err != nil {
		return nil, err
	}
	if entries = withoutTopFolder(entries); len(entries) == 0 {
		return nil, refuse("the source holds no files")
	}
	settings, err := readSettings(entries)
	if err != nil {
		return nil, err
	}
	lang, err := chosen(cmp.Or(language, settings.Language), langs)
	if err == nil && lang == nil {
		lang, err = languageOfProject(entries, langs)
	}
	if err != nil {
		return nil, err
	}
	files, err := load(withoutTopFolder(withoutLeftovers(entries, lang)))
	if err != nil {
		return nil, err
	}
	if files, err = tidy(files, lang); err != nil {
		return nil, err
	}
	if err := checkCode(files, lang); err != nil && !hasRunme(entries) {
		return nil, err
	}
	if err := refuseBuriedSettings(files, lang); err != nil {
		return nil, err
	}
	packed, err := canonical(files)
	if err != nil {
		return nil, err
	}
	return &Source{Name: name, Language: lang.Name, Main: tidyMain(settings.Main, files), Protocol: settings.Protocol, Archive: packed}, nil
}

// checkCode makes sure that there is something to build.
func checkCode(files []File, lang *images.Language) error {
	if lang.Executable {
		return checkExecutables(files)
	}
	for _, file := range files {
		if (lang.IsSource(file.Name) || slices.Contains(lang.Packages, path.Ext(file.Name))) && len(bytes.TrimSpace(file.Data)) > 0 {
			return nil
		}
	}
	return refuse("the source holds no %s code (%s)", lang.Title, strings.Join(lang.Extensions, ", "))
}
