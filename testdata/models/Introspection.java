import java.lang.ref.*;
import java.lang.reflect.*;
import java.sql.*;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.*;

class Introspection extends Scenario {
  private final ReentrantLock lock = new ReentrantLock();
  private final ReentrantReadWriteLock shared = new ReentrantReadWriteLock();
  private SQLException failure = new SQLException("first", "08001", 7);

  static class Sample {
    public Sample(int number, String... words) {}

    static long twice(long[] numbers) { return 2; }
  }

  void start() {}

  private static Object array() {
    Object[] all = {null, "text", new int[] {1, 2}, new long[2], new char[] {'a'}, new String[] {"s", null},
        new double[1]};
    return all[pick(all.length)];
  }

  private static Object value() {
    Object[] all = {null, "text", 3, 4L, 'c', (byte) 5, true};
    return all[pick(all.length)];
  }

  private static Class<?> type() {
    Class<?>[] all = {null, void.class, int.class, String.class, long[].class, Sample.class};
    return all[pick(all.length)];
  }

  private static Throwable rare(String message, Throwable cause) {
    switch (pick(6)) {
      case 0: return new VerifyError(message);
      case 1: return new java.util.concurrent.RejectedExecutionException(message, cause);
      case 2: return new java.nio.channels.NotYetBoundException();
      case 3: return new java.util.ServiceConfigurationError(message, cause);
      case 4: return new SQLTimeoutException(cause);
      default: return new UndeclaredThrowableException(cause, message);
    }
  }

  void step() throws Exception {
    if (now("length")) see(java.lang.reflect.Array.getLength(array()));
    if (now("get")) see(String.valueOf(java.lang.reflect.Array.get(array(), index())));
    if (now("getLong")) see(java.lang.reflect.Array.getLong(array(), index()));
    if (now("set")) java.lang.reflect.Array.set(array(), index(), value());
    if (now("setInt")) java.lang.reflect.Array.setInt(array(), index(), 3);
    if (now("new")) see(java.lang.reflect.Array.newInstance(type(), index()).getClass().getName());
    if (now("modifiers")) see(Modifier.toString(pick(4096)) + Modifier.methodModifiers() + Modifier.classModifiers());
    if (now("method")) see(Sample.class.getDeclaredMethods()[0].getParameterTypes()[0].getName());
    if (now("constructor")) {
      Constructor<?> only = Sample.class.getConstructors()[0];
      see(only.isVarArgs() && only.equals(Sample.class.getConstructor(only.getParameterTypes())));
    }
    if (now("reference")) {
      Reference<Object> weak = new WeakReference<>(this);
      see(weak.get() == this);
      weak.clear();
      see(weak.get());
    }
    if (now("queue")) {
      ReferenceQueue<Object> queue = new ReferenceQueue<>();
      see(new SoftReference<>(this, queue).enqueue());
      see(queue.poll() == null);
    }
    if (now("lock")) { lock.lock(); see(lock.tryLock(1, flip() ? null : TimeUnit.SECONDS)); }
    if (now("unlock")) { lock.unlock(); see(lock.getHoldCount()); }
    if (now("read")) if (flip()) shared.readLock().lock(); else shared.readLock().unlock();
    if (now("write")) if (flip()) see(shared.writeLock().tryLock()); else shared.writeLock().unlock();
    if (now("thread")) {
      Thread thread = flip() ? Thread.currentThread() : new Thread(() -> called(1), "t");
      thread.setDaemon(true);
      thread.run();
      thread.join();
      see(thread.getState());
    }
    if (now("rare")) {
      Throwable thrown = rare(flip() ? "m" : null, flip() ? new Error("c") : null);
      see(thrown.getMessage());
      thrown.initCause(null);
    }
    if (now("chain")) {
      failure.setNextException(new SQLDataException("next", "22000", pick(9), flip() ? null : new Error("cause")));
      for (Throwable part : failure) see(part.getMessage());
      see(failure.getNextException().getSQLState() + failure.getErrorCode());
    }
  }
}
