//! Tells a double click from a command line. It is a module of the program, not of the library.

/// Whether a window was opened for this run alone, and will close with it. In a terminal the shell shares the console,
/// and a program that starts us without a window gives us no terminal to read.
#[cfg(windows)]
pub fn started_us() -> bool {
    use std::io::IsTerminal;

    let mut processes = [0; 2];
    // SAFETY: the buffer is as long as the call is told.
    #[allow(unsafe_code, reason = "the standard library cannot ask who shares the console")]
    let sharing = unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    sharing == 1 && std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
}

/// Other systems start a program through a shell, or with no window from which it could be stopped.
#[cfg(not(windows))]
pub fn started_us() -> bool {
    false
}
