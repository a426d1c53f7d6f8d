/** Whether this is the build that is one file, opened from disk. */
declare const ONE_FILE: boolean;
