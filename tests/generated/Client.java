import java.lang.reflect.*;
import java.util.*;
import java.util.function.IntUnaryOperator;

/**
 * A seeded client of generated classes. It calls their methods, keeps and changes the arrays and lists
 * that it sees, and calls again from its lambdas. It prints each method that passed, and each that
 * failed although its preconditions held.
 */
public class Client {
  private static final int RUNS = 150, CALLS = 12, DEEPEST = 2;
  private static final int[] NUMBERS = {-1, 0, 1, 2, 7, Integer.MIN_VALUE, Integer.MAX_VALUE};

  /** What the client's own code throws. */
  private static final class Own extends RuntimeException {}

  private final Random random;
  private final List<Executable> members;
  private final Set<String> log;
  private final List<Object> known = new ArrayList<>();
  private int depth;
  /** Nobody uses an object after an Error. */
  private boolean isOver;

  private Client(long seed, List<Executable> members, Set<String> log) {
    this.random = new Random(seed);
    this.members = members;
    this.log = log;
  }

  public static void main(String[] packages) throws Exception {
    for (String name : packages) {
      List<Executable> members = new ArrayList<>();
      for (String simple : List.of("Cell", "Heir", "Other")) {
        try {
          Class<?> type = Class.forName(name + "." + simple);
          members.addAll(List.of(type.getDeclaredConstructors()));
          members.addAll(List.of(type.getDeclaredMethods()));
        } catch (ClassNotFoundException absent) {
          // Not every program has every class.
        }
      }
      members.removeIf(it -> Modifier.isPrivate(it.getModifiers()) || it.getName().equals("classInvariant"));
      members.sort(Comparator.comparing(Executable::toString));
      members.forEach(it -> it.setAccessible(true));
      Set<String> log = new TreeSet<>();
      for (int run = 0; run < RUNS; run++) {
        Client client = new Client(new SplittableRandom(run).nextLong(), members, log);
        client.call(members.stream().filter(it -> it instanceof Constructor).findFirst().get());
        for (int i = 0; i < CALLS; i++) client.act();
      }
      log.forEach(System.out::println);
    }
  }

  @SuppressWarnings("unchecked")
  private void act() {
    Object held = known.isEmpty() ? null : known.get(random.nextInt(known.size()));
    if (held instanceof int[] array && array.length > 0 && random.nextBoolean()) array[0] = number();
    else if (held instanceof List<?> list && random.nextInt(3) == 0) list.clear();
    else if (held instanceof List<?> list && random.nextBoolean()) ((List<Integer>) list).add(number());
    else call(members.get(random.nextInt(members.size())));
  }

  private void call(Executable member) {
    boolean hasReceiver = member instanceof Method && !Modifier.isStatic(member.getModifiers());
    Object receiver = hasReceiver ? held(member.getDeclaringClass()) : null;
    if (isOver || hasReceiver && receiver == null) return;
    Object[] args = Arrays.stream(member.getParameterTypes()).map(this::argument).toArray();
    Class<?> owner = hasReceiver && member.getName().equals("hashCode") ? receiver.getClass() : member.getDeclaringClass();
    String title = owner.getName() + "." + (member instanceof Method ? member.getName() : "<init>");
    try {
      keep(member instanceof Method method ? method.invoke(receiver, args) : ((Constructor<?>) member).newInstance(args));
      if (!isOver) log.add("passed " + title);
    } catch (InvocationTargetException wrapped) {
      Throwable thrown = wrapped.getCause();
      if (isOver || thrown instanceof Own || isRejection(thrown)) return;
      log.add("failed " + title + " " + thrown.getClass().getSimpleName());
      isOver = thrown instanceof Error;
    } catch (ReflectiveOperationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** The frames are two of Contract, the method, and its caller. */
  private static boolean isRejection(Throwable thrown) {
    return "precondition".equals(thrown.getMessage())
        && thrown.getStackTrace()[3].getClassName().matches("(jdk|java)\\..*");
  }

  private Object argument(Class<?> type) {
    if (type == int.class) return number();
    if (random.nextInt(12) == 0) return null;
    if (type == IntUnaryOperator.class) return (IntUnaryOperator) this::respond;
    Object held = held(type);
    if (held != null && random.nextInt(4) > 0) return held;
    if (type == int[].class) return keep(new int[] {number()});
    return type == List.class ? keep(random.nextBoolean() ? new ArrayList<>(List.of(number())) : new LinkedList<>()) : held;
  }

  private int respond(int ignored) {
    if (depth < DEEPEST) {
      depth++;
      for (int i = random.nextInt(4); i > 0; i--) act();
      depth--;
    }
    if (isOver || random.nextInt(6) == 0) throw new Own();
    return number();
  }

  private Object held(Class<?> type) {
    List<Object> fitting = known.stream().filter(type::isInstance).toList();
    return fitting.isEmpty() ? null : fitting.get(random.nextInt(fitting.size()));
  }

  private Object keep(Object object) {
    if (object != null && !(object instanceof Integer)) known.add(object);
    return object;
  }

  private int number() {
    return NUMBERS[random.nextInt(NUMBERS.length)];
  }
}
