package model.java.util.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Waits;

public class ArrayBlockingQueue extends AbstractQueue {
  public ArrayBlockingQueue(int capacity, boolean isFair) { this(capacity); }

  public ArrayBlockingQueue(int capacity, boolean isFair, Collection elements) {
    this(capacity);
    for (Iterator each = elements.iterator(); each.hasNext(); ) {
      Object element = each.next();
      if (element == null && all.room() == 0 && Model.anyBoolean() || !offer(element)) throw Fail.argument();
    }
  }

  public ArrayBlockingQueue(int capacity) {
    Fail.ifOverriding(this, ArrayBlockingQueue.class);
    all = new SharedQueue(capacity);
  }

  //# include Queue
  //# include Blocking
}
