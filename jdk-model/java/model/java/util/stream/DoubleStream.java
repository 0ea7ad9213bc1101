//# for $T $type: Double double
package model.java.util.stream;

import java.util.function.*;
import model.jprecheck.Fail;

public interface $TStream {
  //# include NumberFactories
}
