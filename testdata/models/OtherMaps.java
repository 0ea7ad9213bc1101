import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

class OtherMaps extends Maps {
  void start() {
    int choice = pick(12);
    see("map " + choice);
    isOrdered = choice > 4;
    Map<Object, Object> source = new LinkedHashMap<>();
    for (int i = pick(4); i > 0; i--) source.put(choice == 0 ? Color.values()[pick(3)] : element(), pick(4));
    map = create(choice, source);
  }

  private Map<Object, Object> create(int choice, Map<Object, Object> source) {
    switch (choice) {
      case 0: return new IdentityHashMap<>(source);
      case 1: return new WeakHashMap<>(source);
      case 2: return new ConcurrentHashMap<>(source);
      case 3: return (Map<Object, Object>) new Hashtable<>(source).clone();
      case 4: return (Map<Object, Object>) new HashMap<>(source).clone();
      case 5: return Collections.synchronizedMap(source);
      case 6: return (Map) Collections.checkedMap((Map) source, Integer.class, Integer.class);
      case 7: return new TreeMap<>(source).headMap(element(), flip());
      case 8: return new TreeMap<>(source).descendingMap().headMap(element());
      case 9: return Collections.synchronizedNavigableMap(new TreeMap<>(source).tailMap(element(), flip()));
      case 10: return Collections.unmodifiableNavigableMap(new TreeMap<>(source));
      default: return new Listed(source);
    }
  }

  void show() {
    see(map.size());
    if (isOrdered) for (Object key : map.keySet()) see(key);
  }

  static final class Listed extends AbstractMap<Object, Object> {
    private final Map<Object, Object> inner;

    Listed(Map<Object, Object> inner) { this.inner = inner; }

    public Set<Entry<Object, Object>> entrySet() { see("entrySet"); return inner.entrySet(); }
    public Object put(Object key, Object value) { see("put"); return inner.put(key, value); }
  }
}
