package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Model;

public class Properties extends Hashtable {
  public Properties() {}

  //# include TableMap
  //# include StrictMap

  public Set keySet() { return new KeyView(table); }
  public Object setProperty(String key, String value) { return table.put(key, value); }
  public String getProperty(String key) { return getProperty(key, null); }

  public String getProperty(String key, String fallback) {
    Object value = table.get(key);
    return value instanceof String ? (String) value : fallback;
  }

  public java.util.Enumeration<Object> propertyNames() {
    if (table.isDamaged()) Model.open("the names of properties whose keys are not known");
    StrictTable names = new StrictTable(false);
    for (int i = 0; i < table.count; i++) names.appendCell((String) table.cell(i));
    return names.enumerateKeys();
  }
}
