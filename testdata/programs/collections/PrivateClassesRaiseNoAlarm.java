// All of these hold on JDK 17, so none may be reported as a violation.
// unproven: the answers depend on classes that are private to the JDK
import java.io.Serializable;
import java.util.*;
import org.sosy_lab.sv_benchmarks.Verifier;

class Main {
  public static void main(String[] args) {
    Map<Integer, Integer> map = new HashMap<>();
    map.put(1, 2);
    List<Integer> range = List.of(1, 2, 3).subList(0, 2);
    List<Integer> empty = Collections.emptyList();
    empty.iterator();
    Throwable thrown = new Throwable();
    switch (Verifier.nondetInt()) {
      case 0 -> { assert Collections.emptyIterator() == Collections.emptyIterator(); }
      case 1 -> { assert Collections.emptyList().iterator() == Collections.emptySet().iterator(); }
      case 2 -> { assert map.entrySet().iterator().next() == map.entrySet().iterator().next(); }
      case 3 -> { assert thrown.getSuppressed() == thrown.getSuppressed(); }
      case 4 -> { assert !(List.copyOf(range) == range); }
      case 5 -> { assert !(List.of(1).getClass() == List.of(1, 2, 3).getClass()); }
      case 6 -> { assert !(Collections.emptyList().getClass() == Collections.singletonList(1).getClass()); }
      case 7 -> { assert !(new ArrayList<>().iterator().getClass() == new HashSet<>().iterator().getClass()); }
      case 8 -> { assert !(new HashMap<>().keySet().getClass() == new LinkedHashMap<>().keySet().getClass()); }
      case 9 -> { assert !(List.of(1, 2, 3).subList(0, 1) instanceof Serializable); }
      case 10 -> { assert !(new Hashtable<>().keySet() instanceof AbstractSet); }
      case 11 -> { assert !(Collections.unmodifiableList(new LinkedList<>()) instanceof RandomAccess); }
      case 12 -> { assert Comparator.naturalOrder() instanceof Enum; }
      case 13 -> { assert Comparator.comparing(x -> 1) instanceof Serializable; }
      case 14 -> { assert new LinkedList<>().iterator() instanceof ListIterator; }
      case 15 -> { assert new Hashtable<>(map).keys() instanceof Iterator; }
      case 16 -> { assert empty == Collections.<Integer>emptyList(); }
      case 17 -> { assert new java.util.concurrent.ConcurrentHashMap<>().keySet() instanceof Serializable; }
      case 18 -> { assert !(AbstractSet.class.isInstance(new Hashtable<>().keySet())); }
      case 19 -> { assert !(Optional.of(List.of(1)).map(Object::getClass).get() == List.of(1, 2, 3).getClass()); }
    }
  }
}
