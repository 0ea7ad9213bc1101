import java.util.*;

class Lists extends CollectionCalls {
  List<Object> list;
  List<Object> whole;
  ListIterator<Object> place;

  void start() {
    all = list = whole = create();
    if (pick(4) == 0) all = list = list.subList(pick(2), list.size());
  }

  List<Object> create() {
    Object[] elements = elements();
    int choice = pick(14);
    see("list " + choice);
    switch (choice) {
      case 0: case 1: return new LinkedList<>(Arrays.asList(elements));
      case 2: return new Vector<>(Arrays.asList(elements));
      case 3: return new Stack<>();
      case 4: return Arrays.asList(elements);
      case 5: return Collections.nCopies(pick(3), element());
      case 6: return Collections.singletonList(element());
      case 7: return Collections.emptyList();
      case 8: return Collections.unmodifiableList(new ArrayList<>(Arrays.asList(elements)));
      case 9: return new Backed();
      case 10: return new Noisy();
      default: return new ArrayList<>(Arrays.asList(elements));
    }
  }

  void step() {
    super.step();
    if (now("get")) see(list.get(index()));
    if (now("set")) see(list.set(index(), element()));
    if (now("addAt")) list.add(index(), element());
    if (now("addAllAt")) see(list.addAll(index(), collection()));
    if (now("removeAt")) see(list.remove(index()));
    if (now("indexOf")) see(list.indexOf(element()));
    if (now("lastIndexOf")) see(list.lastIndexOf(element()));
    if (now("sort")) list.sort(order());
    if (now("replaceAll")) list.replaceAll(element -> called(element));
    if (now("equals")) see(list.equals(collection()));
    if (now("equalsCopy")) see(list.equals(new ArrayList<>(list)));
    if (now("hashCode")) see(list.hashCode());
    if (now("subList")) see(list.subList(index(), index()).toArray());
    if (now("changeWhole")) see(whole.add(element()));
    if (now("showWhole")) see(whole.toArray());
    if (now("listIterator")) place = list.listIterator(index());
    if (now("placeNext")) see(place().next());
    if (now("placePrevious")) see(place().previous());
    if (now("placeHas"))
      { see(place().hasNext()); see(place.hasPrevious()); see(place.nextIndex()); }
    if (now("placeSet")) place().set(element());
    if (now("placeAdd")) place().add(element());
    if (now("placeRemove")) place().remove();
    if (now("randomAccess")) see(list instanceof RandomAccess);
    if (now("reverse")) Collections.reverse(list);
    if (now("swap")) Collections.swap(list, index(), index());
    if (now("fill")) Collections.fill(list, element());
    if (now("shuffle")) Collections.shuffle(list, new Random(pick(9)));
    if (now("shuffleWildly")) {
      List<Object> longer = flip() ? list : new LinkedList<>(Arrays.asList(1, 2, 3, 4, 5));
      try {
        Collections.shuffle(longer, new Random(0) {
          public int nextInt(int bound) { return called(index()); }
        });
      } finally {
        see(longer.toArray());
      }
    }
    if (now("binarySearch")) see(Collections.binarySearch(list, element(), order()));
    if (list instanceof Stack) stackStep((Stack<Object>) list);
  }

  private void stackStep(Stack<Object> stack) {
    if (now("push")) see(stack.push(element()));
    if (now("pop")) see(stack.pop());
    if (now("peek")) see(stack.peek());
    if (now("search")) see(stack.search(element()));
    if (now("firstElement")) see(stack.firstElement());
    if (now("elementAt")) see(stack.elementAt(index()));
    if (now("removeElement")) see(stack.removeElement(element()));
    if (now("insertElementAt")) stack.insertElementAt(element(), index());
  }

  private ListIterator<Object> place() {
    if (place == null) place = list.listIterator();
    return place;
  }

  static final class Backed extends AbstractList<Object> {
    private final List<Object> inner = new ArrayList<>();

    public int size() { see("size"); return inner.size(); }
    public Object get(int index) { see("get"); return inner.get(index); }
    public Object set(int index, Object element) { see("set"); return inner.set(index, element); }
    public void add(int index, Object element) { see("add"); inner.add(index, element); }
    public Object remove(int index) { see("remove"); return inner.remove(index); }
  }

  static final class Noisy extends ArrayList<Object> {
    public int size() { see("size"); return super.size(); }
    public Object get(int index) { see("get"); return super.get(index); }
    public boolean add(Object element) { see("add"); return super.add(element); }
    public Object remove(int index) { see("remove"); return super.remove(index); }
    public int indexOf(Object wanted) { see("indexOf"); return super.indexOf(wanted); }
    public Object set(int index, Object element) { see("set"); return super.set(index, element); }
    public Iterator<Object> iterator() { see("iterator"); return super.iterator(); }
  }
}
