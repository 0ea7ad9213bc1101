package model.java.util.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import model.java.util.*;
import model.java.util.stream.Stream;
import model.jprecheck.Fail;
import model.jprecheck.Model;
import model.jprecheck.Waits;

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

  //# for $End $atHead: First true, Last false
  public void put$End(Object element) throws InterruptedException { add(element, $atHead, Waits.NO_LIMIT); }
  public Object take$End() throws InterruptedException { return take($atHead, Waits.NO_LIMIT); }

  public Object poll$End(long time, TimeUnit unit) throws InterruptedException {
    return take($atHead, Waits.limit(time, unit));
  }

  public boolean offer$End(Object element, long time, TimeUnit unit) throws InterruptedException {
    return add(element, $atHead, Waits.limit(time, unit));
  }

  //# end
}
