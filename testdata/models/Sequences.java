// since: 21
import java.util.*;

class Sequences extends Lists {
  void step() {
    if (now("getFirst")) see(list.getFirst());
    if (now("getLast")) see(list.getLast());
    if (now("removeFirst")) see(list.removeFirst());
    if (now("removeLast")) see(list.removeLast());
    if (now("addFirst")) list.addFirst(element());
    if (now("addLast")) list.addLast(element());
  }
}
