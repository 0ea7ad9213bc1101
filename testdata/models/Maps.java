import java.util.*;

class Maps extends Scenario {
  Map<Object, Object> map;
  boolean isOrdered;
  private Iterator<Map.Entry<Object, Object>> cursor;
  private Map.Entry<Object, Object> entry;

  void start() {
    int choice = pick(13);
    see("map " + choice);
    isOrdered = choice > 3;
    map = create(choice);
    for (int i = choice < 11 ? pick(4) : 0; i > 0; i--) map.put(key(), pick(4));
  }

  private Map<Object, Object> create(int choice) {
    switch (choice) {
      case 0: case 1: return new HashMap<>();
      case 2: return flip() ? new Hashtable<>() : new java.util.concurrent.ConcurrentHashMap<>();
      case 3: return new Properties();
      case 4: case 5: return new LinkedHashMap<>(4, 1f, choice == 5);
      case 6: return new Bounded();
      case 7: case 8: case 9: return new TreeMap<>(order());
      case 10: return new EnumMap(Color.class);
      case 11: return flip() ? Collections.emptyMap() : Collections.singletonMap(element(), 1);
      default: return Collections.unmodifiableMap(new LinkedHashMap<>(pairs()));
    }
  }

  int length() { return 7; }

  private Object key() {
    return map instanceof EnumMap && pick(9) > 0 ? Color.values()[pick(3)] : element();
  }

  private Object value() { return pick(8) == 0 ? null : pick(4); }

  private Map<Object, Object> pairs() {
    Map<Object, Object> pairs = new LinkedHashMap<>();
    for (int i = pick(3); i > 0; i--) pairs.put(key(), value());
    return pairs;
  }

  private Object changed(Object old) {
    called(old);
    if (pick(12) == 0) map.put(key(), 1);
    return value();
  }

  void show() {
    see(map.size());
    if (isOrdered) for (Object each : map.entrySet()) see(each);
  }

  void step() {
    if (now("put")) see(map.put(key(), value()));
    if (now("put")) see(map.put(key(), value()));
    if (now("get")) see(map.get(key()));
    if (now("getOrDefault")) see(map.getOrDefault(key(), 7));
    if (now("containsKey")) see(map.containsKey(key()));
    if (now("containsValue")) see(map.containsValue(value()));
    if (now("remove")) see(map.remove(key()));
    if (now("removePair")) see(map.remove(key(), value()));
    if (now("replace")) see(map.replace(key(), value()));
    if (now("replacePair")) see(map.replace(key(), value(), value()));
    if (now("putIfAbsent")) see(map.putIfAbsent(key(), value()));
    if (now("putAll")) map.putAll(pairs());
    if (now("computeIfAbsent")) see(map.computeIfAbsent(key(), key -> changed(key)));
    if (now("computeIfPresent")) see(map.computeIfPresent(key(), (key, old) -> changed(old)));
    if (now("compute")) see(map.compute(key(), (key, old) -> changed(old)));
    if (now("merge")) see(map.merge(key(), value(), (old, added) -> changed(old)));
    if (now("forEach")) map.forEach((key, value) -> called(key));
    if (now("replaceAll")) map.replaceAll((key, old) -> changed(key));
    if (now("clear")) map.clear();
    if (now("toString")) see(map.toString());
    if (now("equals")) see(map.equals(pairs()));
    if (now("keys")) see(map.keySet().toArray());
    if (now("values")) see(map.values().toArray());
    if (now("keyContains")) see(map.keySet().contains(key()));
    if (now("keyRemove")) see(map.keySet().remove(key()));
    if (now("keyAdd")) see(map.keySet().add(key()));
    if (now("valueRemove")) see(map.values().remove(value()));
    if (now("valueRemoveIf")) see(map.values().removeIf(value -> called(value) == 1));
    if (now("entryContains"))
      see(map.entrySet().contains(new AbstractMap.SimpleEntry<>(key(), value())));
    if (now("next")) see(entry = cursor().next());
    if (now("next")) see(entry = cursor().next());
    if (now("hasNext")) see(cursor().hasNext());
    if (now("iteratorRemove")) cursor().remove();
    if (now("entry")) see(entry);
    if (now("setValue")) see(entry.setValue(value()));
    if (!(map instanceof NavigableMap)) return;
    NavigableMap<Object, Object> sorted = (NavigableMap<Object, Object>) map;
    if (now("firstKey")) see(sorted.firstKey());
    if (now("lastEntry")) see(sorted.lastEntry());
    if (now("floorEntry")) see(sorted.floorEntry(key()));
    if (now("higherKey")) see(sorted.higherKey(key()));
    if (now("pollFirstEntry")) see(sorted.pollFirstEntry());
    if (now("headMap")) see(sorted.headMap(key()).keySet().toArray());
    if (now("subMap")) see(sorted.subMap(key(), key()).toString());
    if (now("descendingMap")) see(sorted.descendingMap().firstEntry());
  }

  private Iterator<Map.Entry<Object, Object>> cursor() {
    if (cursor == null) cursor = map.entrySet().iterator();
    return cursor;
  }

  static final class Bounded extends LinkedHashMap<Object, Object> {
    protected boolean removeEldestEntry(Map.Entry<Object, Object> eldest) {
      see(eldest);
      return size() > 2;
    }

    public Object put(Object key, Object value) { see("put"); return super.put(key, value); }
    public Object get(Object key) { see("get"); return super.get(key); }
    public Object remove(Object key) { see("remove"); return super.remove(key); }
  }
}
