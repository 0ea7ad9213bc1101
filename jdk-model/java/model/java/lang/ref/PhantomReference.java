package model.java.lang.ref;

public class PhantomReference extends Reference {
  public PhantomReference(Object referent, ReferenceQueue queue) { super(referent, queue); }
  public Object get() { return null; }
}
