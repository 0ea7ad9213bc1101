package model.java.lang.reflect;

import model.jprecheck.Any;
import model.jprecheck.Model;

public final class Constructor extends AccessibleObject {
  //# include Member
  //# include Executable

  public Object newInstance(Object[] values) throws Exception { return Method.call(this, null, values); }
}
