package model.java.util;

import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Values;

public abstract class AbstractMap implements Map {
  protected AbstractMap() {}

  public int size() { return entrySet().size(); }
  public boolean isEmpty() { return size() == 0; }
  public Object put(Object key, Object value) { throw Fail.unsupported(); }
  public void clear() { entrySet().clear(); }
  public Set keySet() { return new InheritedKeyView(this); }
  public Collection values() { return new InheritedValueView(this); }
  public boolean containsKey(Object key) { return seek(entrySet().iterator(), key) != null; }

  public Object get(Object key) {
    Entry entry = seek(entrySet().iterator(), key);
    return entry == null ? null : entry.getValue();
  }

  public Object remove(Object key) {
    Iterator all = entrySet().iterator();
    Entry entry = seek(all, key);
    if (entry == null) return null;
    Object value = entry.getValue();
    all.remove();
    return value;
  }

  private static Entry seek(Iterator entries, Object key) {
    while (entries.hasNext()) {
      Entry entry = (Entry) entries.next();
      if (Values.matches(key, entry.getKey())) return entry;
    }
    return null;
  }

  public boolean containsValue(Object value) {
    for (Iterator all = entrySet().iterator(); all.hasNext(); ) {
      if (Values.matches(value, ((Entry) all.next()).getValue())) return true;
    }
    return false;
  }

  public void putAll(Map source) {
    for (Iterator all = source.entrySet().iterator(); all.hasNext(); ) {
      Entry entry = (Entry) all.next();
      put(entry.getKey(), entry.getValue());
    }
  }

  public boolean equals(Object other) { return areEqual(this, other); }
  public int hashCode() { return hash(this); }
  public String toString() { return text(this); }

  static boolean areEqual(Map map, Object object) {
    if (!(object instanceof Map)) return false;
    if (object == map) return true;
    Map other = (Map) object;
    if (other.size() != map.size()) return false;
    try {
      for (Iterator all = map.entrySet().iterator(); all.hasNext(); ) {
        Entry entry = (Entry) all.next();
        Object key = entry.getKey();
        Object value = entry.getValue();
        if (!Values.matches(value, other.get(key))) return false;
        if (value == null && !other.containsKey(key)) return false;
      }
    } catch (ClassCastException | NullPointerException foreign) {
      return false;
    }
    return true;
  }

  static int hash(Map map) {
    int hash = 0;
    for (Iterator all = map.entrySet().iterator(); all.hasNext(); ) hash += all.next().hashCode();
    return hash;
  }

  static String text(Map map) {
    Iterator all = map.entrySet().iterator();
    if (!all.hasNext()) return "{}";
    String text = "{";
    while (true) {
      Entry entry = (Entry) all.next();
      Object key = entry.getKey();
      Object value = entry.getValue();
      text = Model.concat(text, Entries.text(unlessSelf(map, key), unlessSelf(map, value)));
      if (!all.hasNext()) return Model.concat(text, "}");
      text = Model.concat(text, ", ");
    }
  }

  private static Object unlessSelf(Map map, Object part) {
    return part instanceof Map && part == map ? "(this Map)" : part;
  }

  /** The storage, if the class is the JDK's own. */
  Table jdkTable() { return null; }

  public static boolean belongsToJdk(Map map) {
    if (map instanceof MapWrapper) return ((MapWrapper) map).wrapsJdk;
    return Table.of(map) != null;
  }

  protected Object clone() throws CloneNotSupportedException { return super.clone(); }

  /** See {@code Values.printsQuietly}. */
  public final boolean printsQuietly() {
    Table table = jdkTable();
    return table != null
        && !(this instanceof SortedMapView)
        && table.printsQuietly()
        && AbstractCollection.areValues(table.values, table.count);
  }

  //# for $Self $mutable: SimpleEntry true, SimpleImmutableEntry false
  public static class $Self implements Entry {
    private final Object key;
    private Object value;

    public $Self(Entry entry) { this(entry.getKey(), entry.getValue()); }

    public $Self(Object key, Object value) {
      this.key = key;
      this.value = value;
    }

    public Object getKey() { return key; }
    public Object getValue() { return value; }
    public int hashCode() { return Entries.hash(key, value); }
    public String toString() { return Entries.text(key, value); }

    public Object setValue(Object replacement) {
      if (!$mutable) throw Fail.unsupported();
      Object before = value;
      value = replacement;
      return before;
    }

    public boolean equals(Object other) {
      return other instanceof Entry
          && Values.matches(key, ((Entry) other).getKey())
          && Values.matches(value, ((Entry) other).getValue());
    }
  }
  //# end
}
