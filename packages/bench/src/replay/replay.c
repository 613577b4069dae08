// Replays one recorded frame on the machine's own GPU, through EGL with no window, and times it with timer queries.
// It prints the median milliseconds by the query and by the clock, the picture's mean colour and the renderer.
// Given a file name, it saves the picture as PPM.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define TIME_ELAPSED 0x88BF // From EXT_disjoint_timer_query.
#define SAMPLES 4
#define BATCHES 15
// Long enough to hide the cost of a query. As many batches again come first, to bring the GPU's clocks up.
#define BATCH_MS 8.0

/** Stands for the canvas, which is framebuffer 0 in WebGL. */
static GLuint canvas;

static void require(int holds, const char *problem) {
  if (holds) return;
  fprintf(stderr, "%s\n", problem);
  exit(1);
}

static void compile(GLuint shader, const char *source) {
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
}

static void link_program(GLuint program) {
  char log[4096] = "";
  GLint linked;
  glLinkProgram(program);
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  glGetProgramInfoLog(program, sizeof log, NULL, log);
  require(linked, log);
}

/** The RGBA swatch at another size. It lasts until the next call. */
static const void *enlarged(const void *swatch, int across, int down, int width, int height) {
  static GLuint *pixels;
  pixels = realloc(pixels, sizeof(GLuint) * width * height);
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) {
      pixels[y * width + x] = ((const GLuint *)swatch)[y * down / height * across + x * across / width];
    }
  }
  return pixels;
}

// WIDTH, HEIGHT, ANTIALIAS, DEPTH, set_up() and draw_frame().
#include RECORDING

static void open_context(void) {
  PFNEGLQUERYDEVICESEXTPROC query_devices = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
  EGLDeviceEXT device;
  EGLint count = 0;
  require(query_devices && query_devices(1, &device, &count) && count, "EGL finds no device");
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL);
  require(eglInitialize(display, NULL, NULL), "EGL does not start");
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  require(context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context), "No OpenGL ES 3 context");
}

static void attach(GLenum attachment, GLenum format, int samples) {
  GLuint buffer;
  glGenRenderbuffers(1, &buffer);
  glBindRenderbuffer(GL_RENDERBUFFER, buffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, WIDTH, HEIGHT);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

static GLuint create_framebuffer(int samples, int has_depth) {
  GLuint framebuffer;
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
  if (has_depth) attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
  return framebuffer;
}

/** As a browser shows a frame: it clears the canvas first, and resolves its samples into `shown` afterwards. */
static void show_frame(GLuint shown, GLuint bound_at_start) {
  const GLfloat nothing[4] = {0};
  glBindFramebuffer(GL_FRAMEBUFFER, canvas);
  glClearBufferfv(GL_COLOR, 0, nothing);
  if (DEPTH) glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, bound_at_start);
  draw_frame();
  if (shown == canvas) return;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, shown);
  glBlitFramebuffer(0, 0, WIDTH, HEIGHT, 0, 0, WIDTH, HEIGHT, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void print_picture(GLuint shown, const char *path) {
  GLubyte *pixels = malloc(4 * WIDTH * HEIGHT);
  double sums[3] = {0};
  glBindFramebuffer(GL_FRAMEBUFFER, shown);
  glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  for (int at = 0; at < 3 * WIDTH * HEIGHT; at++) sums[at % 3] += pixels[at / 3 * 4 + at % 3];
  printf("%.0f, %.0f, %.0f", sums[0] / WIDTH / HEIGHT, sums[1] / WIDTH / HEIGHT, sums[2] / WIDTH / HEIGHT);
  FILE *file = path ? fopen(path, "wb") : NULL;
  if (file) {
    fprintf(file, "P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--) {
      for (int x = 0; x < WIDTH; x++) fwrite(pixels + 4 * (y * WIDTH + x), 1, 3, file);
    }
    fclose(file);
  }
  free(pixels);
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/** Of the batches that follow the warm-up. */
static double median(double *times) {
  qsort(times + BATCHES, BATCHES, sizeof *times, ascending);
  return times[BATCHES + BATCHES / 2];
}

static double clock_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  open_context();
  GLuint shown = create_framebuffer(0, DEPTH && !ANTIALIAS);
  canvas = ANTIALIAS ? create_framebuffer(SAMPLES, DEPTH) : shown;
  glViewport(0, 0, WIDTH, HEIGHT);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  set_up();
  // Calls in the set-up may fail as they did in the browser, where libraries try what the context can do.
  while (glGetError()) continue;
  GLint bound;
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &bound);

  GLuint query, nanoseconds;
  double queried[2 * BATCHES], elapsed[2 * BATCHES];
  glGenQueries(1, &query);
  for (int batch = 0, frames = 1; batch < 2 * BATCHES; batch++) {
    double start = clock_ms();
    glBeginQuery(TIME_ELAPSED, query);
    for (int frame = 0; frame < frames; frame++) show_frame(shown, bound);
    glEndQuery(TIME_ELAPSED);
    glFinish();
    elapsed[batch] = (clock_ms() - start) / frames;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &nanoseconds);
    require(!glGetError(), "A call in the frame failed, or the driver has no timer queries");
    queried[batch] = nanoseconds / 1e6 / frames;
    frames = ceil(BATCH_MS / elapsed[batch]);
  }
  printf("%.3f | %.3f | ", median(queried), median(elapsed));
  print_picture(shown, argc > 1 ? argv[1] : NULL);
  printf(" | %s\n", glGetString(GL_RENDERER));
}
