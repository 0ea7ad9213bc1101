//# for $Self $type: AtomicBoolean boolean, AtomicReference Object
package model.java.util.concurrent.atomic;

public class $Self {
  //# include Cell
}
