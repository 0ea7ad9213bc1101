package model.java.util;

import model.java.util.concurrent.ConcurrentHashMap;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

/** The views of a {@code ConcurrentHashMap} that threads share. */
public abstract class LooseMapView extends LooseView {
  final ConcurrentHashMap map;

  LooseMapView(ConcurrentHashMap map) { this.map = map; }

  protected final Object pick() { return map.someEntry(); }
  protected final boolean fetchesAhead() { return false; }
  public final void clear() { map.clear(); }

  public final Iterator iterator() {
    map.beginWalk();
    return super.iterator();
  }

  protected final void drop(Object picked) {
    Map.Entry entry = (Map.Entry) picked;
    if (isPlain(entry.getKey()) && isPlain(entry.getValue())) map.dropAny();
    else if (Model.anyBoolean()) map.remove(entry.getKey());
    else map.remove(entry.getKey(), entry.getValue());
  }

  private static boolean isPlain(Object part) { return model.jprecheck.Values.isPlain(part); }

  private abstract static class OfASet extends LooseMapView implements Set {
    OfASet(ConcurrentHashMap map) { super(map); }

    public int hashCode() {
      forEach(Object::hashCode);
      return Model.anyInt();
    }

    public boolean equals(Object other) {
      return other instanceof Set && (other == this || containsAll((Set) other) && ((Set) other).containsAll(this));
    }
  }

  @SharedIdentity
  public static final class Keys extends OfASet {
    public Keys(ConcurrentHashMap map) { super(map); }

    protected Object shown(Object picked) { return ((Map.Entry) picked).getKey(); }
    public boolean contains(Object key) { return map.containsKey(key); }
    public boolean remove(Object key) { return map.remove(key) != null; }
  }

  @SharedIdentity
  public static final class Values extends LooseMapView {
    public Values(ConcurrentHashMap map) { super(map); }

    protected Object shown(Object picked) { return ((Map.Entry) picked).getValue(); }

    public boolean contains(Object value) {
      Fail.ifNull(value);
      return super.contains(value);
    }
  }

  @SharedIdentity
  public static final class Pairs extends OfASet {
    public Pairs(ConcurrentHashMap map) { super(map); }

    /** Each is a new copy. */
    protected Object shown(Object picked) {
      return new LooseEntry(map, ((Map.Entry) picked).getKey(), ((Map.Entry) picked).getValue());
    }

    public boolean contains(Object entry) { return remove(entry); }

    public boolean remove(Object entry) {
      Model.open("this method is not modelled for these entries");
      return false;
    }
  }
}
