// Reflection can make an inner object without an outer one.
// twin fails: NoOuterInstance$Inner.size: this.this$0 = null
import org.jprecheck.Verify;

class NoOuterInstance {
  int size;

  class Inner {
    @Verify int size() { return size; }
  }

  Object make() throws Exception {
    return new Inner(); // twin: return Inner.class.getDeclaredConstructors()[0].newInstance((Object) null);
  }
}
