package model.jprecheck;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The {@code synchronized} methods that this class declares take no monitor. Each is one atomic step,
 * its calls of the program included, and may wait with {@link Threads#block} before it changes anything.
 *
 * <p>A proof takes them to guard the fields of such classes, and of all objects that their constructors
 * and atomic methods make.
 */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Atomic {}
