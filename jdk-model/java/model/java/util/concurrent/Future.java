package model.java.util.concurrent;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

public interface Future {
  enum State { RUNNING, SUCCESS, FAILED, CANCELLED }

  boolean cancel(boolean interrupts);
  boolean isCancelled();
  boolean isDone();
  Object get() throws InterruptedException, ExecutionException;
  Object get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;
}
