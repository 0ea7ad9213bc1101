import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;

/** Makes the call on each line of its input, and prints the outcome. values.rs has the format. */
public class Probe {
  private static final String[] LOCALES = {"en-US", "tr", "lt", "ar-EG", "de", "th-TH-u-nu-thai"};
  private static final int MAX_RESULT = 300;

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "US-ASCII"));
    PrintWriter out = new PrintWriter(System.out);
    out.println(System.getProperty("java.specification.version").replaceFirst("^1\\.", ""));
    int count = 0;
    for (String line; (line = in.readLine()) != null; count++) {
      Locale.setDefault(Locale.forLanguageTag(LOCALES[count % LOCALES.length]));
      try {
        out.println("returns " + write(call(Arrays.asList(line.split(" ")).iterator())));
      } catch (NoSuchMethodException absent) {
        out.println("absent");
      } catch (InvocationTargetException wrapped) {
        Throwable thrown = wrapped.getCause();
        Class<?> type = thrown.getClass();
        out.println(thrown instanceof Error ? "skipped" : "throws " + type.getName().replace('.', '/'));
      } catch (OutOfMemoryError tooLarge) {
        out.println("skipped");
      }
    }
    out.flush();
  }

  private static Object call(Iterator<String> words) throws Exception {
    Class<?> owner = Class.forName(words.next().replace('/', '.'));
    String name = words.next();
    Class<?>[] types = MethodType.fromMethodDescriptorString(words.next(), null).parameterArray();
    Method method = name.equals("<init>") ? null : owner.getMethod(name, types);
    Object receiver = method == null || Modifier.isStatic(method.getModifiers()) ? null : read(words);
    Object[] values = new Object[types.length];
    for (int i = 0; i < values.length; i++) values[i] = read(words);
    if (method == null) return owner.getConstructor(types).newInstance(values);
    return method.invoke(receiver, values);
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

  private static String write(Object value) {
    if (value == null) return "null";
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
      words.append(' ').append(text == null ? write(Array.get(value, i)) : (Object) (int) text.charAt(i));
    }
    return words.toString();
  }
}
