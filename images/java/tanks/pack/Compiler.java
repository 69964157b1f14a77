package tanks.pack;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles the upload's sources against the SDK and the upload's jars. */
final class Compiler {
    private final Path sdk;
    private final StringBuilder classPath = new StringBuilder(System.getProperty("java.class.path"));
    private final List<Map.Entry<String, ByteArrayOutputStream>> compiled = new ArrayList<>();

    Compiler(Path sdk, List<Bundle> libraries) {
        this.sdk = sdk;
        for (Bundle library : libraries) classPath.append(File.pathSeparator).append(library.folder);
    }

    void compile(Map<String, byte[]> upload, Bundle into) throws IOException, Refusal {
        List<JavaFileObject> sources = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : upload.entrySet()) {
            if (isOwnSource(file.getKey())) sources.add(new Source(file.getKey(), file.getValue()));
        }
        if (sources.isEmpty()) return;
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        List<String> options = List.of("-g", "-nowarn", "-proc:none", "-implicit:none", "-XDstringConcat=inline", "-cp", classPath.toString());
        if (!javac.getTask(null, collector(javac), null, options, null, sources).call()) throw new Refusal("");
        for (Map.Entry<String, ByteArrayOutputStream> type : compiled) into.addClass(type.getKey(), type.getValue().toByteArray());
    }

    /** Leaves out tests, and the copy of the SDK that a new project has for its IDE. */
    private boolean isOwnSource(String name) {
        boolean isSdkCopy = Files.exists(sdk.resolve(name.replaceFirst("^.*?(?<![^/])(robocode|gl4java)/", "$1/")));
        return name.endsWith(".java") && !name.startsWith("src/test/") && !name.endsWith("module-info.java") && !isSdkCopy;
    }

    private JavaFileManager collector(JavaCompiler javac) {
        return new ForwardingJavaFileManager<JavaFileManager>(javac.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(source.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                        compiled.add(Map.entry(source.getName(), bytes));
                        return bytes;
                    }
                };
            }
        };
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String name;
        private final byte[] text;

        Source(String name, byte[] text) {
            super(Path.of(name).toUri(), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return new String(text, StandardCharsets.UTF_8);
        }
    }
}
