package model.java.util.concurrent;

public interface ScheduledFuture extends Future {}
