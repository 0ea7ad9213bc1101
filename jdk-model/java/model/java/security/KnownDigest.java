package model.java.security;

/** What {@code MessageDigest.getInstance} returns. */
final class KnownDigest extends MessageDigest {}
