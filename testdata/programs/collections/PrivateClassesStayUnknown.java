// Only the declared types are known of an object whose class is private to the JDK.
import java.io.Serializable;
import java.util.*;

class Main {
  public static void main(String[] args) {
    Map<Integer, Integer> map = new HashMap<>();
    map.put(1, 2);
    List<Integer> range = List.of(1, 2, 3).subList(0, 2);
    List<Integer> empty = Collections.emptyList();
    empty.iterator();
    Throwable thrown = new Throwable();
    //~ assertion_free [] assert !(Collections.emptyIterator() == Collections.emptyIterator());
    //~ assertion_free [] assert !(Collections.emptyList().iterator() == Collections.emptySet().iterator());
    //~ assertion_free [] assert (Object) new Hashtable<>().keySet().iterator() != Collections.emptyIterator();
    //~ assertion_free [] assert !(map.entrySet().iterator().next() == map.entrySet().iterator().next());
    //~ assertion_free [] assert !(thrown.getSuppressed() == thrown.getSuppressed());
    //~ assertion_free [] assert List.copyOf(range) == range;
    //~ assertion_free [] assert List.of(1).getClass() == List.of(1, 2, 3).getClass();
    //~ assertion_free [] assert Collections.emptyList().getClass() == Collections.singletonList(1).getClass();
    //~ assertion_free [] assert new ArrayList<>().iterator().getClass() == new HashSet<>().iterator().getClass();
    //~ assertion_free [] assert new HashMap<>().keySet().getClass() == new LinkedHashMap<>().keySet().getClass();
    //~ assertion_free [] assert List.of(1, 2, 3).subList(0, 1) instanceof Serializable;
    //~ assertion_free [] assert new Hashtable<>().keySet() instanceof AbstractSet;
    //~ assertion_free [] assert Collections.unmodifiableList(new LinkedList<>()) instanceof RandomAccess;
    //~ assertion_free [] assert !(Comparator.naturalOrder() instanceof Enum);
    //~ assertion_free [] assert !(Comparator.comparing(x -> 1) instanceof Serializable);
    //~ assertion_free [] assert !(new LinkedList<>().iterator() instanceof ListIterator);
    //~ assertion_free [] assert !(new Hashtable<>(map).keys() instanceof Iterator);
    //~ assertion_free [] assert !(empty == Collections.<Integer>emptyList());
    //~ assertion_free [] assert !(new java.util.concurrent.ConcurrentHashMap<>().keySet() instanceof Serializable);
    //~ assertion_free [] assert AbstractSet.class.isInstance(new Hashtable<>().keySet());
    //~ assertion_free [] assert Optional.of(List.of(1)).map(Object::getClass).get() == List.of(1, 2, 3).getClass();
    assert map.keySet() instanceof Set && !(map.keySet() instanceof List);
    Object view = map.values();
    assert ((Collection<?>) view).size() == 1 && !(view instanceof String);
    assert view.getClass().getName() != null && map.getClass() == HashMap.class;
    assert range instanceof RandomAccess && !(range instanceof ArrayList);
  }
}
