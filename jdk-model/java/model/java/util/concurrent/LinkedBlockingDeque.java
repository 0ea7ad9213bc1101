package model.java.util.concurrent;

import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;

public class LinkedBlockingDeque extends AbstractQueue {
  public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }

  public LinkedBlockingDeque(Collection elements) {
    this();
    for (Iterator each = elements.iterator(); each.hasNext(); ) add(each.next());
  }

  public LinkedBlockingDeque(int capacity) {
    Fail.ifOverriding(this, LinkedBlockingDeque.class);
    all = new SharedQueue(capacity);
  }

  //# include Queue
  //# include Deque
  //# include Blocking
}
