package model.java.lang;

import model.jprecheck.Any;
import model.jprecheck.Model;
import model.jprecheck.SharedIdentity;

@SharedIdentity
public class Package {
  Package() {}

  static Package anyOrNull() { return Model.anyBoolean() ? null : new Package(); }

  public String getName() { return Any.string(); }
  public String toString() { return Any.nonEmptyString(); }
  public int hashCode() { return Model.anyInt(); }
  public boolean isSealed() { return Model.anyBoolean(); }

  //# for $Kind: Implementation, Specification
  public String get$KindTitle() { return Any.stringOrNull(); }
  public String get$KindVendor() { return Any.stringOrNull(); }
  public String get$KindVersion() { return Any.stringOrNull(); }
  //# end
}
