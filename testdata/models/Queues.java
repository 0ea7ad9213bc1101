import java.util.*;

class Queues extends CollectionCalls {
  Queue<Object> queue;

  void start() {
    int choice = pick(5);
    see("queue " + choice);
    if (choice == 0) queue = new LinkedList<>(collection());
    else if (choice < 3) queue = new ArrayDeque<>(collection());
    else queue = choice == 3 ? new PriorityQueue<>(order()) : new PriorityQueue<>(collection());
    all = queue;
  }

  void step() {
    super.step();
    if (now("offer")) see(queue.offer(element()));
    if (now("offer")) see(queue.offer(element()));
    if (now("poll")) see(queue.poll());
    if (now("peek")) see(queue.peek());
    if (now("element")) see(queue.element());
    if (now("removeHead")) see(queue.remove());
    if (!(queue instanceof Deque)) return;
    Deque<Object> deque = (Deque<Object>) queue;
    if (now("push")) deque.push(element());
    if (now("pop")) see(deque.pop());
    if (now("addLast")) deque.addLast(element());
    if (now("offerFirst")) see(deque.offerFirst(element()));
    if (now("pollLast")) see(deque.pollLast());
    if (now("peekLast")) see(deque.peekLast());
    if (now("getLast")) see(deque.getLast());
    if (now("removeLast")) see(deque.removeLast());
    if (now("removeLastOccurrence")) see(deque.removeLastOccurrence(element()));
    if (now("descendingIterator")) cursor = deque.descendingIterator();
  }
}
