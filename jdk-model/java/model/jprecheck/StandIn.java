package model.jprecheck;

/** The linker adds this to each class that stands for private classes of the JDK. */
public interface StandIn {}
