package jprecheck_probe;

import java.io.PrintWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;

/** Makes the call on each line of one file, and writes the outcome to another. values.rs has the format. */
public class Probe {
  private static final String[] LOCALES = {"en-US", "tr", "lt", "ar-EG", "de", "th-TH-u-nu-thai"};
  private static final int MAX_RESULT = 300;

  public static void main(String[] args) throws Exception {
    PrintWriter out = new PrintWriter(args[1], "UTF-8");
    out.print(System.getProperty("java.specification.version").replaceFirst("^1\\.", "") + "\n");
    List<String> calls = Files.readAllLines(Paths.get(args[0]));
    // Static fields are read before any call can have changed them.
    Map<String, String> fields = new HashMap<>();
    for (String line : calls) {
      if (!line.contains("(")) fields.put(line, outcome(line));
    }
    for (int i = 0; i < calls.size(); i++) {
      // A call may end the JVM.
      out.flush();
      Locale.setDefault(Locale.forLanguageTag(LOCALES[i % LOCALES.length]));
      out.print((fields.containsKey(calls.get(i)) ? fields.get(calls.get(i)) : outcome(calls.get(i))) + "\n");
    }
    out.close();
    // A call may have started a thread.
    Runtime.getRuntime().halt(0);
  }

  private static String outcome(String line) {
    try {
      return "returns " + call(Arrays.asList(line.split(" ")).iterator());
    } catch (NoSuchMethodException | NoSuchFieldException | ClassNotFoundException | TypeNotPresentException absent) {
      return "absent";
    } catch (InvocationTargetException wrapped) {
      Throwable thrown = wrapped.getCause();
      boolean isOfTheJvm = thrown instanceof VirtualMachineError || thrown instanceof LinkageError;
      return isOfTheJvm ? "skipped" : "throws " + thrown.getClass().getName().replace('.', '/');
    } catch (Exception | LinkageError | OutOfMemoryError notMade) {
      return "skipped";
    }
  }

  private static String call(Iterator<String> words) throws Exception {
    Class<?> owner = Class.forName(words.next().replace('/', '.'));
    String name = words.next();
    String descriptor = words.next();
    if (!descriptor.startsWith("(")) {
      Field field = opened(owner.getDeclaredField(name));
      return write(field.get(null), field.getType());
    }
    Executable method = find(owner, name, descriptor);
    // A constructor of a string has no receiver, and that of any other class is an empty object.
    boolean hasReceiver = !Modifier.isStatic(method.getModifiers()) && !(owner == String.class
        && name.equals("<init>"));
    Object result = invoke(method, hasReceiver ? read(words) : null, words);
    return write(result, method instanceof Method ? ((Method) method).getReturnType() : owner);
  }

  private static Executable find(Class<?> owner, String name, String descriptor) throws Exception {
    Class<?>[] types = MethodType.fromMethodDescriptorString(descriptor, null).parameterArray();
    if (name.equals("<init>")) return opened(owner.getDeclaredConstructor(types));
    try {
      return opened(owner.getDeclaredMethod(name, types));
    } catch (NoSuchMethodException inherited) {
      return opened(owner.getMethod(name, types));
    }
  }

  private static <T extends AccessibleObject & Member> T opened(T member) {
    if (member.getDeclaringClass().getClassLoader() != null) member.setAccessible(true);
    return member;
  }

  private static Object invoke(Executable method, Object receiver, Iterator<String> words) throws Exception {
    Object[] values = new Object[method.getParameterCount()];
    for (int i = 0; i < values.length; i++) values[i] = read(words);
    if (method instanceof Method) return ((Method) method).invoke(receiver, values);
    return ((Constructor<?>) method).newInstance(values);
  }

  private static Object build(long steps, Iterator<String> words) throws Exception {
    Class<?> owner = Class.forName(words.next().replace('/', '.'));
    Object object = null;
    try {
      for (int i = 0; i < steps; i++) {
        Object result = invoke(find(owner, words.next(), words.next()), object, words);
        if (i == 0) object = result;
      }
    } catch (InvocationTargetException | NoSuchMethodException notBuilt) {
      throw new IllegalStateException(notBuilt);
    }
    return object;
  }

  private static Object read(Iterator<String> words) throws Exception {
    String type = words.next();
    if (type.equals("null")) return null;
    if (type.equals("root")) return Locale.ROOT;
    long bits = Long.parseLong(words.next());
    switch (type) {
      case "Z": return bits != 0;
      case "B": return (byte) bits;
      case "C": return (char) bits;
      case "S": return (short) bits;
      case "I": return (int) bits;
      case "J": return bits;
      case "F": return Float.intBitsToFloat((int) bits);
      case "D": return Double.longBitsToDouble(bits);
      case "new": return build(bits, words);
      case "text":
        char[] units = new char[(int) bits];
        for (int i = 0; i < bits; i++) units[i] = (char) Integer.parseInt(words.next());
        return new String(units);
      default:
        Object array = Array.newInstance(Class.forName(type.replace('/', '.')).getComponentType(), (int) bits);
        for (int i = 0; i < bits; i++) Array.set(array, i, read(words));
        return array;
    }
  }

  private static String write(Object value, Class<?> declared) {
    if (value == null) return "null";
    if (!declared.isPrimitive() && !declared.isArray() && !(value instanceof String)) return "object";
    if (value instanceof Boolean) return (Boolean) value ? "Z 1" : "Z 0";
    if (value instanceof Character) return "C " + (int) (Character) value;
    if (value instanceof Float) return "F " + Float.floatToIntBits((Float) value);
    if (value instanceof Double) return "D " + Double.doubleToLongBits((Double) value);
    if (value instanceof Number) return (value instanceof Long ? "J " : "I ") + value;
    String text = value instanceof String ? (String) value : null;
    int length = text == null ? Array.getLength(value) : text.length();
    if (length > MAX_RESULT) throw new OutOfMemoryError();
    String type = text == null ? value.getClass().getName().replace('.', '/') : "text";
    StringBuilder words = new StringBuilder(type + " " + length);
    for (int i = 0; i < length; i++) {
      words.append(' ');
      words.append(text == null ? write(Array.get(value, i), declared.getComponentType()) : "" + (int) text.charAt(i));
    }
    return words.toString();
  }
}
