package model.java.lang;

import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import model.jprecheck.Any;
import model.jprecheck.Model;

/** The variables of the process. */
final class Environment extends AbstractMap<String, String> {
  public String get(Object name) { return System.getenv((String) name); }
  public boolean containsKey(Object name) { return get(name) != null; }
  public int size() { return Any.size(); }

  public String getOrDefault(Object name, String fallback) {
    String value = get(name);
    return value == null ? fallback : value;
  }

  public Set<Map.Entry<String, String>> entrySet() {
    Model.open("only single variables of the environment are modelled");
    return null;
  }
}
