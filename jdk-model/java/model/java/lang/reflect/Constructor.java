package model.java.lang.reflect;

public final class Constructor extends AccessibleObject {
  public void setAccessible(boolean flag) { accessible = flag; }
  public String getName() { return name; }
  public Class<?> getDeclaringClass() { return owner; }
  public int getModifiers() { return modifiers; }
  public Object newInstance(Object[] values) throws Exception { return Method.call(this, null, values); }
}
