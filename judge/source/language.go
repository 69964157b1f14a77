package source

import (
	"slices"
	"strings"

	"github.com/ringside-judge/ringside/images"
)

// languageOfFile goes by the extension, or else by which language's hints match most.
func languageOfFile(extension string, text []byte, langs *images.Set) (*images.Language, error) {
	if lang := byExtension(extension, langs.All()); lang != nil {
		return lang, nil
	}
	const enough = 64 << 10
	text = text[:min(len(text), enough)]
	var best []*images.Language
	most := 1
	for _, lang := range langs.All() {
		matches := 0
		for _, hint := range lang.Hints {
			if compiled(hint).Match(text) {
				matches++
			}
		}
		if matches > most {
			best, most = nil, matches
		}
		if matches == most {
			best = append(best, lang)
		}
	}
	// One hint is too little against an extension such as .rb or .cs.
	if len(best) == 1 && (most > 1 || extension == "" || extension == ".txt") {
		return best[0], nil
	}
	return nil, unknownLanguage(langs)
}

// byExtension prefers the first language, which is the built-in one.
func byExtension(extension string, all []*images.Language) *images.Language {
	for _, lang := range all {
		if slices.Contains(lang.Extensions, extension) || slices.Contains(lang.Packages, extension) {
			return lang
		}
	}
	return nil
}

func unknownLanguage(langs *images.Set) error {
	var known []string
	for _, lang := range langs.All() {
		if len(lang.Extensions) > 0 {
			known = append(known, lang.Title+" ("+lang.Extensions[0]+")")
		}
	}
	return refuse("the source's language is unknown; name its files for one of %s, or send a static Linux executable", strings.Join(known, ", "))
}

// claimants lists the languages that have code in a project, outside any language's vendored folders.
func claimants(entries []entry, langs *images.Set) []*images.Language {
	all := langs.All()
	var vendored []string
	for _, lang := range all {
		vendored = append(vendored, lang.Vendored...)
	}
	found := map[*images.Language]bool{}
	for _, e := range withoutLeftovers(entries, nil) {
		if !isVendored(e.name, vendored) {
			found[byExtension(extensionOf(e.name), all)] = true
		}
	}
	return slices.DeleteFunc(all, func(lang *images.Language) bool { return !found[lang] })
}

func languageOfProject(entries []entry, langs *images.Set) (*images.Language, error) {
	found := claimants(entries, langs)
	if len(found) == 0 {
		return languageOfExecutable(entries, langs)
	}
	// A language takes in the files of the one that it extends, as C++ does C's.
	extended := map[string]bool{}
	for _, lang := range found {
		extended[lang.Extends] = true
	}
	found = slices.DeleteFunc(found, func(lang *images.Language) bool { return extended[lang.Name] && lang.Extends != lang.Name })
	if len(found) == 1 {
		return found[0], nil
	}
	var marked []*images.Language
	var titles []string
	for _, lang := range found {
		titles = append(titles, lang.Title)
		if slices.ContainsFunc(entries, func(e entry) bool { return slices.Contains(lang.Markers, e.name) }) {
			marked = append(marked, lang)
		}
	}
	if len(marked) == 1 {
		return marked[0], nil
	}
	return nil, refuse(`the source holds %s code; say which is the robot in a %s, such as: language = %q`,
		strings.Join(titles, " and "), settingsFile, found[0].Name)
}

func languageOfExecutable(entries []entry, langs *images.Set) (*images.Language, error) {
	all := langs.All()
	static := slices.IndexFunc(all, func(lang *images.Language) bool { return lang.Executable })
	if hasRunme(entries) && static >= 0 {
		for _, lang := range all {
			if slices.ContainsFunc(entries, func(e entry) bool { return lang.Compiled != "" && extensionOf(e.name) == lang.Compiled }) {
				return lang, nil
			}
		}
		return all[static], nil
	}
	refusal := unknownLanguage(langs)
	for _, e := range entries[:min(len(entries), MaxFiles)] {
		head, err := e.read(headSize)
		if err != nil {
			return nil, err
		}
		if isELF(head) && static >= 0 {
			return all[static], nil
		}
		if err := refuseForeign(head); err != nil {
			refusal = err
		}
	}
	return nil, refusal
}
