import java.util.*;

class Ranges extends Sets {
  private NavigableSet<Object> whole;

  void start() {
    whole = new TreeSet<>(pick(4) == 0 ? order() : null);
    for (int i = pick(6); i > 0; i--) whole.add(element());
    NavigableSet<Object> part = flip() ? narrow(whole) : narrow(narrow(whole));
    int choice = pick(6);
    all = choice == 0 ? Collections.unmodifiableNavigableSet(part)
        : choice == 1 ? Collections.synchronizedNavigableSet(part) : part;
  }

  private NavigableSet<Object> narrow(NavigableSet<Object> set) {
    int choice = pick(4);
    see("range " + choice);
    if (choice < 2) return choice == 0 ? set.headSet(element(), flip()) : set.tailSet(element(), flip());
    return choice == 2 ? set.descendingSet() : set.subSet(element(), flip(), element(), flip());
  }

  void show() { see(whole.toArray()); }

  void step() {
    super.step();
    if (now("part")) see(all.toArray());
    if (now("changeWhole")) see(flip() ? whole.add(element()) : whole.remove(element()));
  }
}
