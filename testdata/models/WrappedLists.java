import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;

class WrappedLists extends Lists {
  List<Object> create() {
    List<Object> elements = Arrays.asList(elements());
    int choice = pick(9);
    see("wrapped " + choice);
    switch (choice) {
      case 0: return Collections.synchronizedList(new ArrayList<>(elements));
      case 1: return Collections.synchronizedList(new LinkedList<>(elements));
      case 2: return (List) Collections.checkedList((List) new ArrayList<>(elements), Integer.class);
      case 3: case 4: return new CopyOnWriteArrayList<>(elements);
      case 5: return (List<Object>) new Vector<>(elements).clone();
      case 6: return new LinkedList<Object>(elements) {};
      case 7: return new Linked(new LinkedList<>(elements));
      default: return (List<Object>) new ArrayList<Object>(elements) {}.clone();
    }
  }

  void step() {
    super.step();
    if (now("rotate")) Collections.rotate(list, index());
    if (now("copy")) Collections.copy(list, Arrays.asList(elements()));
    if (now("replaceEach")) see(Collections.replaceAll(list, element(), element()));
    if (now("indexOfSubList")) see(Collections.indexOfSubList(list, Arrays.asList(element())));
    if (now("lastIndexOfSubList")) see(Collections.lastIndexOfSubList(list, Arrays.asList(elements())));
    if (now("equalsOwn")) see(list.equals(new Linked(new LinkedList<>(list))));
    if (now("stream")) see(list.stream().map(element -> called(element)).toArray());
    if (list instanceof CopyOnWriteArrayList && now("addIfAbsent"))
      see(((CopyOnWriteArrayList<Object>) list).addIfAbsent(element()));
    if (!(list instanceof Vector)) return;
    Vector<Object> vector = (Vector<Object>) list;
    if (now("setSize")) vector.setSize(index());
    if (now("indexFrom")) see(vector.indexOf(element(), index()));
    if (now("lastIndexFrom")) see(vector.lastIndexOf(element(), index()));
    if (now("copyInto")) vector.copyInto(flip() ? new String[pick(5)] : new Object[pick(5)]);
  }

  static final class Linked extends AbstractSequentialList<Object> {
    private final List<Object> inner;

    Linked(List<Object> inner) { this.inner = inner; }

    public int size() { see("size"); return inner.size(); }
    public Iterator<Object> iterator() { see("iterator"); return inner.iterator(); }
    public ListIterator<Object> listIterator(int index) { see("listIterator"); return inner.listIterator(index); }
  }
}
