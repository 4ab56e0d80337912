#version 330 core

// From (0, 0) at the page's top left corner to (1, 1) at its bottom right.
out vec2 page;

// One triangle that covers the page, so that no vertex buffer is needed.
void main() {
  page = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(2.0 * page.x - 1.0, 1.0 - 2.0 * page.y, 0.0, 1.0);
}
