package model.java.util;

import model.jprecheck.Model;

public class Stack extends Vector {
  public Stack() {}

  public boolean empty() { return count == 0; }

  public Object push(Object element) {
    appendCell(element);
    return element;
  }

  public Object pop() {
    if (count == 0) throw new EmptyStackException();
    return takeCell(count - 1);
  }

  public Object peek() {
    if (count == 0) throw new EmptyStackException();
    return Model.get(cells, count - 1);
  }

  public int search(Object wanted) {
    int index = lastIndexOf(wanted);
    return index < 0 ? -1 : count - index;
  }
}
