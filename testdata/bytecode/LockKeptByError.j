; An Error leaves a method with a lock held, and the JVM replaces it.
; jvm: java.lang.IllegalMonitorStateException
; verdict: unproven
.class public Main
.super java/lang/Object

.method static fail()V
  .limit stack 2
  new java/lang/Error
  dup
  invokespecial java/lang/Error/<init>()V
  athrow
.end method

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  aload_0
  monitorenter
  invokestatic Main/fail()V
  aload_0
  monitorexit
  return
.end method
