import java.util.*;
import java.util.concurrent.*;

class OtherSets extends Sets {
  void start() {
    int choice = pick(7);
    see("set " + choice);
    isOrdered = choice > 0;
    if (choice == 0) all = ConcurrentHashMap.newKeySet();
    else if (choice == 1) all = new CopyOnWriteArraySet<>(collection());
    else if (choice == 2) all = Collections.newSetFromMap(new LinkedHashMap<>());
    else if (choice == 3) all = Collections.synchronizedSet(new LinkedHashSet<>(collection()));
    else if (choice == 4) all = (Set<Object>) new LinkedHashSet<>(collection()).clone();
    else if (choice == 5) all = (Set) EnumSet.range(Color.values()[pick(3)], Color.values()[pick(3)]).clone();
    else all = (Set) EnumSet.complementOf(EnumSet.copyOf(Arrays.asList(Color.values()).subList(pick(4), 3)));
  }
}
