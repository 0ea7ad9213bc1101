//# for $Name: WeakReference, SoftReference
package model.java.lang.ref;

public class $Name extends Reference {
  public $Name(Object referent) { super(referent, null); }
  public $Name(Object referent, ReferenceQueue queue) { super(referent, queue); }
  public Object get() { return super.get(); }
}
