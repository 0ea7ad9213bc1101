import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.PrintStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javax.tools.ToolProvider;

/**
 * Calls a library's methods at random, and reports each call that meets its method's condition and still throws.
 * The arguments are a file and a class path. A line of the file has a class, a method, a descriptor, the names of the
 * parameters and the condition, with tabs between them. Calls that do not meet a condition are made too, since they
 * give objects and change their state.
 */
public final class Requires {
  private static final int ROUNDS = 100;
  private static final int OBJECTS_OF_A_TYPE = 20;
  private static final long[] NUMBERS = {0, 0, 1, 1, 2, 3, 4, 7, 64, -1, -2, Integer.MIN_VALUE, Integer.MAX_VALUE};
  private static final String[] PIECES = {"", "a", "Z", "0", "9", "-", ".", ",", " ", "\n", "\"", "\\", "<", "\ud83d"};
  private static final PrintStream OUT = System.out;

  private final Random random = new Random(1);
  private final Map<Class<?>, List<Object>> made = new HashMap<>();
  private final List<Supplier<Object>> plainValues = Arrays.asList(this::text, () -> new StringBuilder(text()),
      () -> (int) number(), this::number, () -> (double) number(), () -> (float) number(), () -> (byte) number(),
      () -> (short) number(), () -> (char) number(), random::nextBoolean, this::objects,
      () -> new LinkedHashSet<>(objects()), () -> objects().iterator(), () -> new Date(number()), () -> Locale.US,
      () -> new HashMap<>(Collections.singletonMap(text(), text())), () -> StandardCharsets.UTF_8,
      () -> BigInteger.valueOf(number()), () -> BigDecimal.valueOf(number()), () -> new StringReader(text()),
      StringWriter::new, ByteArrayOutputStream::new, () -> new ByteArrayInputStream(text().getBytes()),
      () -> String.class, () -> int[].class, () -> new int[1], () -> new Exception(text()));
  private int met;
  private int wrong;

  public static void main(String[] args) throws Exception {
    List<File> classPath = new ArrayList<>();
    for (String root : args[1].split(File.pathSeparator)) classPath.add(new File(root));
    File folder = Files.createDirectories(Paths.get("conditions")).toFile();
    ClassLoader loader = Sandbox.load(folder, classPath);
    List<Executable> members = new ArrayList<>();
    List<String> javac = new ArrayList<>(Arrays.asList("-nowarn", "-proc:none", "-encoding", "UTF-8", "-cp", args[1]));
    for (String line : Files.readAllLines(Paths.get(args[0]))) {
      String[] fields = line.split("\t");
      Executable member = find(fields, loader);
      if (member == null) continue;
      File source = new File(folder, "Condition" + members.size() + ".java");
      String text = condition(members.size(), member, fields[3].split(","), fields[4]);
      Files.write(source.toPath(), text.getBytes(StandardCharsets.UTF_8));
      javac.add(source.getPath());
      members.add(member);
    }
    if (ToolProvider.getSystemJavaCompiler().run(null, OUT, OUT, javac.toArray(new String[0])) != 0) System.exit(1);
    Map<Executable, Method> conditions = new HashMap<>();
    for (int i = 0; i < members.size(); i++) {
      conditions.put(members.get(i), loader.loadClass("Condition" + i).getMethod("holds", Object[].class));
    }
    Sandbox.enter();
    Requires trial = new Requires();
    for (int round = 0; round < ROUNDS; round++) {
      for (Iterator<Executable> rest = members.iterator(); rest.hasNext(); ) {
        Executable member = rest.next();
        if (!trial.call(member, conditions.get(member), loader)) rest.remove();
      }
    }
    OUT.println(trial.met + " calls met their conditions, and " + trial.wrong + " of them threw");
    OUT.flush();
    Runtime.getRuntime().halt(trial.wrong == 0 && trial.met > 0 ? 0 : 1);
  }

  /** Null for a member that only a subclass can call, or whose class does not load. */
  private static Executable find(String[] fields, ClassLoader loader) {
    try {
      Class<?> type = Class.forName(fields[0], false, loader);
      MethodType shape = MethodType.fromMethodDescriptorString(fields[2], loader);
      if (!isPublic(type) || fields[1].equals("<init>") && Modifier.isAbstract(type.getModifiers())) return null;
      if (fields[1].equals("<init>")) return type.getConstructor(shape.parameterArray());
      return type.getMethod(fields[1], shape.parameterArray());
    } catch (ReflectiveOperationException | TypeNotPresentException | LinkageError absent) {
      return null;
    }
  }

  private static boolean isPublic(Class<?> type) {
    return type == null || Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass());
  }

  private static String condition(int number, Executable member, String[] names, String condition) {
    StringBuilder source = new StringBuilder("public class Condition" + number + " {\n");
    source.append("public static boolean holds(Object[] $values) {\n");
    Class<?>[] types = member.getParameterTypes();
    for (int i = 0; i < types.length; i++) {
      String type = isPublic(types[i]) ? types[i].getCanonicalName() : "Object";
      source.append(type + " " + names[i] + " = (" + type + ") $values[" + i + "];\n");
    }
    return source + "return " + condition + ";\n} }\n";
  }

  /** False if the member should be left alone from now on. */
  private boolean call(Executable member, Method condition, ClassLoader loader) throws InterruptedException {
    boolean hasReceiver = member instanceof Method && !Modifier.isStatic(member.getModifiers());
    Object receiver = hasReceiver ? libraryObject(member.getDeclaringClass()) : null;
    if (hasReceiver && (receiver == null || !runsIn(receiver, (Method) member))) return true;
    Object[] values = Arrays.stream(member.getParameterTypes()).map(this::value).toArray();
    try {
      String fault = Sandbox.run(loader, 500, () -> attempt(member, condition, receiver, values));
      if (fault == null) return true;
      wrong++;
      OUT.println("WRONG " + member + ": " + fault);
    } catch (Sandbox.Refused | ExecutionException | TimeoutException undecided) {
      // A call that was broken off may leave objects in states that no client can reach.
      made.clear();
    }
    return false;
  }

  /** What went wrong, or null. */
  private String attempt(Executable member, Method condition, Object receiver, Object[] values) throws Exception {
    boolean holds;
    try {
      holds = (Boolean) condition.invoke(null, (Object) values);
    } catch (InvocationTargetException wrapper) {
      return "its condition throws " + wrapper.getCause();
    }
    if (holds) met++;
    try {
      keep(member instanceof Method
          ? ((Method) member).invoke(receiver, values) : ((Constructor<?>) member).newInstance(values));
    } catch (InvocationTargetException wrapper) {
      Throwable thrown = wrapper.getCause();
      if (thrown instanceof Error) throw wrapper;
      if (holds && thrown instanceof RuntimeException) {
        return thrown + " at " + Arrays.stream(thrown.getStackTrace()).findFirst().orElse(null);
      }
    }
    return null;
  }

  private static boolean runsIn(Object receiver, Method method) {
    try {
      return receiver.getClass().getMethod(method.getName(), method.getParameterTypes()).equals(method);
    } catch (NoSuchMethodException | LinkageError absent) {
      return false;
    }
  }

  private void keep(Object value) {
    if (value != null && value.getClass().getClassLoader() != null) keepAs(value.getClass(), value);
  }

  private void keepAs(Class<?> type, Object value) {
    List<Object> pool = made.computeIfAbsent(type, key -> new ArrayList<>());
    if (pool.size() < OBJECTS_OF_A_TYPE) pool.add(value);
    else pool.set(random.nextInt(OBJECTS_OF_A_TYPE), value);
    if (type.getSuperclass() != null) keepAs(type.getSuperclass(), value);
    for (Class<?> implemented : type.getInterfaces()) keepAs(implemented, value);
  }

  private Object libraryObject(Class<?> type) {
    List<Object> pool = made.get(type);
    return pool == null ? null : pool.get(random.nextInt(pool.size()));
  }

  private Object value(Class<?> type) {
    if (!type.isPrimitive() && random.nextInt(8) == 0) return null;
    if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), random.nextInt(5));
      for (int i = 0; i < Array.getLength(array); i++) Array.set(array, i, value(type.getComponentType()));
      return array;
    }
    if (type.getClassLoader() != null) return libraryObject(type);
    Class<?> boxed = MethodType.methodType(type).wrap().returnType();
    Object[] fitting = plainValues.stream().map(Supplier::get).filter(boxed::isInstance).toArray();
    return fitting.length == 0 ? null : fitting[random.nextInt(fitting.length)];
  }

  private long number() {
    return NUMBERS[random.nextInt(NUMBERS.length)];
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    for (int n = random.nextInt(6); n > 0; n--) text.append(PIECES[random.nextInt(PIECES.length)]);
    return text.toString();
  }

  private List<Object> objects() {
    List<Object> objects = new ArrayList<>();
    for (int n = random.nextInt(4); n > 0; n--) objects.add(n == 3 ? null : n == 2 ? (Object) n : text());
    return objects;
  }
}
