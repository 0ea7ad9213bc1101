// Unknown code may store anything in a new object that it is given.
// twin fails: UnknownStore.reset: an object that the method has created
// twin fails: UnknownStore.share: relies on a class invariant
// twin fails: Shelf.put: array store may fail
import java.util.function.Consumer;
import org.jprecheck.Contract;
import org.jprecheck.Verify;

class Box {
  UnknownStore owner;
  Box[] boxes = new Box[1];
}

class SmallBox extends Box {}

@Verify class UnknownStore {
  private int parts = 1;
  void classInvariant() {
    Contract.invariant(parts > 0);
  }
  int share() {
    return 10 / parts;
  }
  static void reset(Consumer<Box> filler) {
    Contract.precondition(filler != null);
    Box box = new Box();
    box.owner = null; // twin: filler.accept(box);
    if (box.owner != null) box.owner.parts = 0;
  }
}

class Shelf {
  private final Box[] boxes;
  Shelf(Consumer<Box> filler) {
    Box box = new Box();
    boxes = box.boxes; // twin: filler.accept(box); boxes = box.boxes;
  }
  @Verify void put(Box box) {
    Contract.precondition(boxes != null && boxes.length > 0);
    boxes[0] = box;
  }
}
