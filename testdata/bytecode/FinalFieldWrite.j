; Since Java 9, only an initializer may write a final field.
; jvm: java.lang.IllegalAccessError
; verdict: unproven
; version: 53
.class public Main
.super java/lang/Object

.field static final limit I

.method public static main([Ljava/lang/String;)V
  .limit stack 4
  .limit locals 4
  iconst_1
  putstatic Main/limit I
  return
.end method
