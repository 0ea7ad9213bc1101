// A parameter may be of any subclass.
// twin fails: Subclass.share: shape = a Dot
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Subclass {
  @Verify static int share(Figure shape) {
    Contract.precondition(shape != null);
    return 360 / shape.corners();
  }
}
class Figure {
  int corners() { return 4; }
}
class Dot extends Figure {
  @Override int corners() { return 1; } // twin: @Override int corners() { return 0; }
}
