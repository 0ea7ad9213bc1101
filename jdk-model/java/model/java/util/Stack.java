package model.java.util;

import model.jprecheck.Model;

public class Stack extends Vector {
  public Stack() {}

  public synchronized boolean empty() { return count == 0; }

  public synchronized Object push(Object element) {
    appendCell(element);
    return element;
  }

  public synchronized Object pop() {
    if (count == 0) throw new EmptyStackException();
    return takeCell(count - 1);
  }

  public synchronized Object peek() {
    if (count == 0) throw new EmptyStackException();
    return Model.get(cells, count - 1);
  }

  public synchronized int search(Object wanted) {
    int index = lastIndexOf(wanted);
    return index < 0 ? -1 : count - index;
  }
}
