package model.java.util.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Waits;

public class LinkedBlockingQueue extends AbstractQueue {
  public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }

  public LinkedBlockingQueue(Collection elements) {
    this();
    for (Iterator each = elements.iterator(); each.hasNext(); ) add(each.next());
  }

  public LinkedBlockingQueue(int capacity) {
    Fail.ifOverriding(this, LinkedBlockingQueue.class);
    all = new SharedQueue(capacity);
  }

  //# include Queue
  //# include Blocking
}
