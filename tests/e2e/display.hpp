#pragma once

/// Gives this process, and all that it starts, an X display of its own, so that window tests can
/// run side by side. Later calls do nothing.
void use_private_display();
