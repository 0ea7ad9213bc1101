package model.java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import model.jprecheck.Atomic;
import model.jprecheck.Fail;
import model.jprecheck.Model;

/** From JDK 9 on it is read without its monitor, so holding that protects nothing. */
@Atomic
public class Properties extends Hashtable {
  public Properties() {}

  //# include TableMap synchronized
  //# include StrictMap

  public Set keySet() { return new KeyView(table); }
  public synchronized Object setProperty(String key, String value) { return table.put(key, value); }

  //# include PropertyDefaults

  //# for $Source $Sink: InputStream OutputStream, Reader Writer
  public void load(model.java.io.$Source source) throws java.io.IOException {
    Fail.ifSubclass(this, Properties.class);
    PropertyFiles.load(this, source);
  }

  public void store(model.java.io.$Sink sink, String comment) throws java.io.IOException {
    Fail.ifSubclass(this, Properties.class);
    model.java.io.Streams.writeAny(sink);
    Fail.maybeIo();
    for (java.util.Map.Entry<Object, Object> entry : ((java.util.Properties) (Object) this).entrySet()) {
      if (!(entry.getKey() instanceof String && entry.getValue() instanceof String)) throw Fail.cast();
    }
  }

  //# end
  public java.util.Enumeration<Object> propertyNames() {
    if (defaults != null || table.isDamaged()) Model.open("the names of properties whose keys are not known");
    StrictTable names = new StrictTable(false);
    for (int i = 0; i < table.count; i++) names.appendCell((String) table.cell(i));
    return names.enumerateKeys();
  }
}
