package model.java.util.concurrent;

public interface ScheduledExecutorService extends ExecutorService {}
