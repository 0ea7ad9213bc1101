import java.io.IOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeInstruction;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Writes the tables that README.md describes. It runs on the newest JDK, reads the class files of
 * each JDK it is given, and takes the releases between them from ct.sym.
 */
public class Generate {
  static final int OLDEST = 8;
  static final int NEWEST = Runtime.version().feature();
  static final Set<String> CORE_MODULES = Set.of("java.base", "java.sql", "java.logging");
  /** JDK 9 and 10 have these, but a JVM leaves them out unless asked, as it does incubators. */
  static final Set<String> ENTERPRISE_MODULES = Set.of("java.activation", "java.corba",
      "java.transaction", "java.xml.bind", "java.xml.ws", "java.xml.ws.annotation");
  static final String MODULE_INFO = "/module-info";
  static final int VISIBLE = ClassFile.ACC_PUBLIC | ClassFile.ACC_PROTECTED;
  /** Flags that forbid something. They are listed only if every JDK has them. */
  static final int RESTRICTING = ClassFile.ACC_FINAL | ClassFile.ACC_ABSTRACT;
  static final int KEPT = VISIBLE | RESTRICTING | ClassFile.ACC_STATIC | ClassFile.ACC_INTERFACE
      | ClassFile.ACC_ENUM | ClassFile.ACC_ANNOTATION;

  /** A class or member, merged over the JDKs that have it. */
  static class Entry {
    final BitSet jdks = new BitSet();
    /** Per JDK, what a bridge calls; the empty string where the method is no bridge. */
    final Set<String> bridgeTargets = new HashSet<>();
    int flags;

    void add(int jdk, int seen) {
      seen &= KEPT;
      flags = jdks.isEmpty() ? seen : (flags | seen) & ~RESTRICTING | flags & seen & RESTRICTING;
      if ((flags & ClassFile.ACC_PUBLIC) != 0) flags &= ~ClassFile.ACC_PROTECTED;
      jdks.set(jdk);
    }
  }

  static class Type extends Entry {
    final Map<String, BitSet> supertypes = new TreeMap<>();
    final Map<String, Entry> members = new TreeMap<>();
    boolean sealed = true;
    boolean hasInitializer;
  }

  static final Map<String, Type> types = new TreeMap<>();
  static final Map<String, BitSet> packages = new TreeMap<>();

  public static void main(String[] args) throws IOException {
    if (args.length < 2) {
      System.err.println("usage: java Generate.java OUTPUT_FOLDER JAVA_HOME...");
      System.exit(2);
    }
    Map<Integer, Map<String, Path>> releases = new TreeMap<>();
    for (int i = 1; i < args.length; i++) {
      Map<String, Path> files = runtimeClasses(Path.of(args[i]));
      releases.put(parse(files.get("java/lang/Object")).majorVersion() - 44, files);
    }
    Map<Integer, Set<String>> runtimePackages = new TreeMap<>();
    releases.forEach((jdk, files) -> runtimePackages.put(jdk, packagesOf(files)));
    Path symbols = Path.of(System.getProperty("java.home"), "lib", "ct.sym");
    FileSystem signatures = FileSystems.newFileSystem(symbols);
    for (int jdk = OLDEST; jdk <= NEWEST; jdk++) {
      Map<String, Path> files =
          releases.containsKey(jdk) ? releases.get(jdk) : signatureClasses(signatures, jdk);
      Set<String> names = packagesOf(files);
      names.addAll(packagesAround(new TreeMap<>(runtimePackages), jdk));
      for (String name : names) packages.computeIfAbsent(name, _ -> new BitSet()).set(jdk);
      // JDK 8 has no modules. Its API is what JDK 9 went on to export.
      addRelease(jdk, files, jdk == OLDEST
          ? exportedPackages(signatureClasses(signatures, 9), Set.of())
          : exportedPackages(files, ENTERPRISE_MODULES));
    }
    write(Path.of(args[0]));
  }

  /** ct.sym has no internal packages, so a release gets those of the JDKs on both sides. */
  static Set<String> packagesAround(TreeMap<Integer, Set<String>> known, int jdk) {
    Set<String> names = new HashSet<>(known.floorEntry(jdk).getValue());
    names.addAll(known.ceilingEntry(jdk).getValue());
    return names;
  }

  static Set<String> exportedPackages(Map<String, Path> files, Set<String> leftOut)
      throws IOException {
    Set<String> names = new HashSet<>();
    for (var file : files.entrySet()) {
      if (!file.getKey().endsWith(MODULE_INFO)) continue;
      var module = parse(file.getValue()).findAttribute(Attributes.module()).get();
      String name = module.moduleName().name().stringValue();
      if (leftOut.contains(name) || name.startsWith("jdk.incubator.")) continue;
      for (var export : module.exports()) {
        if (export.exportsTo().isEmpty()) names.add(export.exportedPackage().name().stringValue());
      }
    }
    return names;
  }

  static Map<String, Path> runtimeClasses(Path home) throws IOException {
    Map<String, Path> files = new HashMap<>();
    if (Files.exists(home.resolve("lib/modules"))) {
      FileSystem image =
          FileSystems.newFileSystem(URI.create("jrt:/"), Map.of("java.home", home.toString()));
      for (Path module : list(image.getPath("/modules"))) collect(module, ".class", files);
      return files;
    }
    for (String folder : List.of("jre/lib", "jre/lib/ext")) {
      for (Path jar : list(home.resolve(folder))) {
        if (jar.toString().endsWith(".jar")) {
          collect(FileSystems.newFileSystem(jar).getPath("/"), ".class", files);
        }
      }
    }
    return files;
  }

  /** Each top folder of ct.sym is named by the releases it serves, as digits of base 36. */
  static Map<String, Path> signatureClasses(FileSystem signatures, int jdk) throws IOException {
    Map<String, Path> files = new HashMap<>();
    String digit = Integer.toString(jdk, 36).toUpperCase();
    for (Path folder : list(signatures.getPath("/"))) {
      if (!folder.getFileName().toString().contains(digit)) continue;
      for (Path module : list(folder)) collect(module, ".sig", files);
    }
    return files;
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.sorted().toList();
    }
  }

  static void collect(Path root, String suffix, Map<String, Path> files) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      paths.forEach(path -> {
        String name = root.relativize(path).toString();
        if (!name.endsWith(suffix)) return;
        name = name.substring(0, name.length() - suffix.length());
        if (name.contains("/")) files.put(name, path);
        else if (name.equals("module-info")) files.put(root.getFileName() + MODULE_INFO, path);
      });
    }
  }

  static Set<String> packagesOf(Map<String, Path> files) {
    Set<String> names = new TreeSet<>();
    for (String name : files.keySet()) {
      if (!name.endsWith(MODULE_INFO)) names.add(packageOf(name));
    }
    return names;
  }

  static String packageOf(String name) {
    return name.substring(0, name.lastIndexOf('/'));
  }

  static ClassModel parse(Path file) throws IOException {
    return ClassFile.of().parse(Files.readAllBytes(file));
  }

  static void addRelease(int jdk, Map<String, Path> files, Set<String> exported)
      throws IOException {
    ArrayDeque<String> pending = new ArrayDeque<>();
    for (var file : files.entrySet()) {
      if (exported.contains(packageOf(file.getKey()))
          && (parse(file.getValue()).flags().flagsMask() & ClassFile.ACC_PUBLIC) != 0) {
        pending.add(file.getKey());
      }
    }
    while (!pending.isEmpty()) {
      String name = pending.remove();
      Type type = types.computeIfAbsent(name, _ -> new Type());
      if (type.jdks.get(jdk)) continue;
      ClassModel model = parse(files.get(name));
      // Code on a class path cannot name a class that its module does not export.
      int hidden = exported.contains(packageOf(name)) ? 0 : ClassFile.ACC_PUBLIC;
      type.add(jdk, model.flags().flagsMask() & ~hidden);
      type.sealed &= model.findAttribute(Attributes.permittedSubclasses()).isPresent();
      Map<String, String> supertypes = new HashMap<>();
      model.superclass().ifPresent(parent -> supertypes.put(parent.asInternalName(), "extends "));
      model.interfaces().forEach(parent -> supertypes.put(parent.asInternalName(), "implements "));
      supertypes.forEach((parent, relation) -> {
        if (!files.containsKey(parent)) throw new IllegalStateException(jdk + " lacks " + parent);
        type.supertypes.computeIfAbsent(relation + parent, _ -> new BitSet()).set(jdk);
        pending.add(parent);
      });
      addMembers(jdk, model, type);
    }
  }

  static void addMembers(int jdk, ClassModel model, Type type) {
    for (var field : model.fields()) {
      addMember(jdk, type, field.fieldName() + " " + field.fieldType(), field.flags().flagsMask());
    }
    for (var method : model.methods()) {
      int flags = method.flags().flagsMask();
      type.hasInitializer |= method.methodName().equalsString("<clinit>");
      Entry entry = addMember(jdk, type, method.methodName() + " " + method.methodType(), flags);
      if (entry == null) continue;
      if ((flags & ClassFile.ACC_BRIDGE) == 0) entry.bridgeTargets.add("");
      else if (method.code().isPresent()) entry.bridgeTargets.add(bridgeTarget(method));
    }
  }

  static Entry addMember(int jdk, Type type, String key, int flags) {
    if ((flags & VISIBLE) == 0) return null;
    Entry entry = type.members.computeIfAbsent(key, _ -> new Entry());
    entry.add(jdk, flags);
    return entry;
  }

  /** The descriptor that a bridge calls virtually, or "super" for the method it overrides. */
  static String bridgeTarget(MethodModel bridge) {
    List<InvokeInstruction> calls = new ArrayList<>();
    for (var element : bridge.code().get()) {
      if (element instanceof InvokeInstruction call) calls.add(call);
    }
    if (calls.size() != 1 || !calls.getFirst().name().equals(bridge.methodName())) return "";
    InvokeInstruction call = calls.getFirst();
    boolean same = call.type().equals(bridge.methodType());
    return switch (call.opcode()) {
      case INVOKESPECIAL -> same ? "super" : "";
      case INVOKEVIRTUAL, INVOKEINTERFACE -> same ? "" : call.type().stringValue();
      default -> "";
    };
  }

  static void write(Path folder) throws IOException {
    Set<String> core = new HashSet<>();
    for (String module : CORE_MODULES) {
      for (String name : ModuleLayer.boot().findModule(module).get().getPackages()) {
        core.add(name.replace('.', '/'));
      }
    }
    Map<String, Type> others = new TreeMap<>(types);
    others.keySet().removeIf(name -> core.contains(packageOf(name)));
    types.keySet().removeAll(others.keySet());
    Set<String> otherPackages = new HashSet<>();
    others.keySet().forEach(name -> otherPackages.add(packageOf(name)));

    StringBuilder text = new StringBuilder();
    packages.forEach((name, jdks) -> text.append(
        "@" + name + " " + ranges(jdks, null) + (otherPackages.contains(name) ? " other\n" : "\n")));
    Files.writeString(folder.resolve("packages.txt"), text);
    Files.writeString(folder.resolve("classes.txt"), table(types, false));
    Files.writeString(folder.resolve("other-classes.txt"), table(others, true));
  }

  static String table(Map<String, Type> types, boolean listsInitializers) {
    StringBuilder text = new StringBuilder();
    types.forEach((name, type) -> {
      text.append("@%s %s %x%s\n"
          .formatted(name, ranges(type.jdks, null), type.flags, type.sealed ? " sealed" : ""));
      type.supertypes.forEach(
          (parent, jdks) -> text.append(":" + parent + " " + ranges(jdks, type.jdks) + "\n"));
      if (listsInitializers && type.hasInitializer) text.append("<clinit> ()V * 8\n");
      type.members.forEach((key, member) -> {
        String target = member.bridgeTargets.size() == 1 ? member.bridgeTargets.iterator().next() : "";
        String line = "%s %s %x %s".formatted(key, ranges(member.jdks, type.jdks), member.flags, target);
        text.append(line.stripTrailing()).append("\n");
      });
    });
    return text.toString();
  }

  /** Such as "8-10,17-25", or "*" for the JDKs of the enclosing class. */
  static String ranges(BitSet jdks, BitSet enclosing) {
    if (jdks.equals(enclosing)) return "*";
    List<String> ranges = new ArrayList<>();
    for (int first = jdks.nextSetBit(0); first >= 0; ) {
      int end = jdks.nextClearBit(first);
      ranges.add(first + "-" + (end - 1));
      first = jdks.nextSetBit(end);
    }
    return String.join(",", ranges);
  }
}
