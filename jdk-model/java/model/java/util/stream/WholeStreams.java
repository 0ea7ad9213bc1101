//# for $T $type: Int int, Long long
package model.java.util.stream;

import java.util.function.*;
import model.jprecheck.Fail;

public interface $TStream {
  //# include NumberFactories

  static $TStream range($type from, $type to) { return $TPipeline.range(from, to, false); }
  static $TStream rangeClosed($type from, $type to) { return $TPipeline.range(from, to, true); }
}
