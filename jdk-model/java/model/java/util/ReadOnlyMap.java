package model.java.util;

import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Fail;
import model.jprecheck.SharedIdentity;

/** The view of {@code Collections.unmodifiableMap}. */
@SharedIdentity
class ReadOnlyMap extends MapWrapper {
  ReadOnlyMap(Map source) { super(source); }

  //# include MapRefusals

  public Object put(Object key, Object value) { throw Fail.unsupported(); }
  public void putAll(Map other) { throw Fail.unsupported(); }
  public Object remove(Object key) { throw Fail.unsupported(); }
  public void replaceAll(BiFunction maker) { throw Fail.unsupported(); }
  public void clear() { throw Fail.unsupported(); }

  Set wrapKeys(Set keys) { return new ReadOnlySet(keys); }
  Set wrapEntries(Set entries) { return new ReadOnlyEntries(entries); }
  Collection wrapValues(Collection values) { return new ReadOnlyCollection(values); }
}
